cmake_minimum_required(VERSION 3.22)
project(planetary-defense VERSION 1.0.0 LANGUAGES CXX)

option(PD_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)

# Fused multiply-adds round differently, so replays would drift between processors.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${PD_WARNINGS_AS_ERRORS}>:-Werror>)

include(Dependencies)
add_subdirectory(src)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
