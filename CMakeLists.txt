cmake_minimum_required(VERSION 3.22)
project(planetary-defense VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Arcade game: guard a planet from a satellite that cannot stop orbiting")

option(PD_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(PD_HEADLESS "Build only the libraries that need no SDL, from math to profile" OFF)
option(PD_HEADER_ONLY "Compile fmt and toml++ in, not link them" ${CMAKE_CROSSCOMPILING})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)

include(Compiler)
include(Dependencies)
add_subdirectory(src)

if(EMSCRIPTEN)
  include(Browser)
  return()
endif()

# Tests and tools are built only on request, so that playing never waits for them.
enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)

if(NOT PD_HEADLESS)
  include(GameData)
  include(Install)
  add_subdirectory(tools/sound EXCLUDE_FROM_ALL)
  add_subdirectory(tools/demo EXCLUDE_FROM_ALL)

  # Code that no test runs, for CI to compile.
  add_custom_target(extras)
  foreach(target make-sounds film-demo fuzz_targets)
    if(TARGET ${target})
      add_dependencies(extras ${target})
    endif()
  endforeach()
endif()
