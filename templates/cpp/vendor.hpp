{% if cuda -%}
{% if uses.driver_api -%}
#include <cuda.h>
{% endif -%}
#include <cuda_runtime.h>
{% if uses.kernel_launch -%}
#include <device_launch_parameters.h>
{% endif -%}
{% if uses.cudaProfilerStart or uses.cudaProfilerStop -%}
#include <cuda_profiler_api.h>
{% endif -%}
{% if uses.cudaGLGetDevices or uses.cudaGraphicsGLRegisterBuffer or uses.cudaGraphicsGLRegisterImage -%}
#include <cuda_gl_interop.h>
{% endif -%}
{% if uses.code_object or uses.rtc_api or uses.kernel_image -%}
#include <nvrtc.h>
{% endif -%}
{% else -%}
#include <hip/hip_runtime_api.h>
{% if uses.hipGLGetDevices or uses.hipGraphicsGLRegisterBuffer or uses.hipGraphicsGLRegisterImage -%}
#include <hip/hip_gl_interop.h>
{% endif -%}
{% if uses.code_object or uses.kernel_image or uses.rtc_api -%}
#include <hip/hiprtc.h>
{% endif -%}
{% endif %}
