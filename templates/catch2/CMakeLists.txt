# cmake -B build -DROCM_PATH=/opt/rocm && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.20)
project(hipspec_tests CXX)

if(DEFINED ENV{ROCM_PATH})
  set(ROCM_PATH "$ENV{ROCM_PATH}" CACHE PATH "Where HIP is installed")
else()
  set(ROCM_PATH /opt/rocm CACHE PATH "Where HIP is installed")
endif()
find_path(HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS "${ROCM_PATH}/include" REQUIRED)
find_library(HIP_LIBRARY amdhip64 HINTS "${ROCM_PATH}/lib" REQUIRED)
find_library(HIPRTC_LIBRARY hiprtc HINTS "${ROCM_PATH}/lib" REQUIRED)
find_package(Catch2 3.3 REQUIRED)
find_package(Threads REQUIRED)

add_executable(hipspec_tests
{%- for file in files %}
  {{ file }}
{%- endfor %}
)
target_compile_features(hipspec_tests PRIVATE cxx_std_17)
target_compile_definitions(hipspec_tests PRIVATE __HIP_PLATFORM_AMD__)
target_compile_options(hipspec_tests PRIVATE -Wall -Wextra)
target_include_directories(hipspec_tests SYSTEM PRIVATE "${HIP_INCLUDE_DIR}")
# A HIP from conda-forge needs the libstdc++ that stands beside it.
get_filename_component(HIP_LIBRARY_DIR "${HIP_LIBRARY}" DIRECTORY)
target_link_directories(hipspec_tests PRIVATE "${HIP_LIBRARY_DIR}")
target_link_libraries(hipspec_tests PRIVATE Catch2::Catch2WithMain Threads::Threads "${HIP_LIBRARY}" "${HIPRTC_LIBRARY}")

# Under CTest each case has a process of its own.
enable_testing()
include(Catch)
catch_discover_tests(hipspec_tests)
