{% include "cpp/vendor.hpp" %}
{% if uses.own_code -%}
#include <elf.h>
{% endif -%}
{% if uses.fnmatch -%}
#include <fnmatch.h>
{% endif -%}
{% if uses.fcntl -%}
#include <fcntl.h>
{% endif -%}
#include <sys/mman.h>
#include <sys/prctl.h>
{% if uses.socketpair -%}
#include <sys/socket.h>
{% endif -%}
#include <sys/wait.h>
#include <unistd.h>

{% if uses.start_process -%}
#include <algorithm>
{% endif -%}
{% if uses.atomic -%}
#include <atomic>
{% endif -%}
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
{% if uses.cannot_build or uses.mipmap_levels or uses.looking or uses.at_once -%}
#include <map>
{% endif -%}
{% if uses.mutex -%}
#include <mutex>
{% endif -%}
#include <string>
{% if uses.thread -%}
#include <thread>
{% endif -%}
#include <vector>

// A case may test a function that is deprecated.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
{% if uses.kernels and not cuda -%}
// Null in a runtime that cannot launch kernels.
#pragma weak hipModuleLaunchKernel
{% endif -%}
{% include "cpp/declarations.hpp" %}
