# Offers one library's headers as a target. They are linked into a folder of their own because a
# cross compiler must not see the rest of the host's /usr/include.
function(add_header_library target header)
  cmake_path(GET header PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} name)
  find_path(PD_${name}_INCLUDE_DIR ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(links ${PROJECT_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${PD_${name}_INCLUDE_DIR}/${folder} ${links}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${links})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# First, since a system with an older SDL lacks some of the other libraries altogether.
if(NOT PD_HEADLESS)
  find_package(SDL2 REQUIRED)
  if(SDL2_VERSION AND SDL2_VERSION VERSION_LESS 2.26)
    message(FATAL_ERROR " This system is too old: it has SDL ${SDL2_VERSION}, and the game needs 2.26.")
  endif()
endif()

if(PD_HEADER_ONLY)
  add_header_library(glm::glm glm/vec2.hpp)
  add_header_library(fmt::fmt fmt/format.h FMT_HEADER_ONLY)
  add_header_library(tomlplusplus::tomlplusplus toml++/toml.h)
  add_header_library(nlohmann_json::nlohmann_json nlohmann/json.hpp)
else()
  find_package(glm REQUIRED)
  find_package(fmt REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
find_package(Threads REQUIRED)
# Its CMake package has a different target in each version, or is left out.
add_header_library(utf8cpp::utf8cpp utf8cpp/utf8.h)

if(PD_HEADLESS)
  return()
endif()

if(PD_HEADER_ONLY)
  add_header_library(CLI11::CLI11 CLI/CLI.hpp)
else()
  find_package(CLI11 REQUIRED)
endif()

include(Minizip)
include(Lettering)

# Its headers are all that the game uses.
add_header_library(hwy::hwy hwy/highway.h)

find_path(STB_INCLUDE_DIR stb_image_write.h PATHS /usr/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT STB_INCLUDE_DIR)
  message(FATAL_ERROR "The stb headers are missing. If your system has no package of them, get "
                      "github.com/nothings/stb and name its folder in CMAKE_INCLUDE_PATH.")
endif()
add_library(stb INTERFACE)
target_include_directories(stb SYSTEM INTERFACE ${STB_INCLUDE_DIR})

# The decoder is one file, which Debian renames. It is built as any library would be: optimised,
# and with neither our warnings nor the sanitizers.
find_file(STB_VORBIS_FILE NAMES stb_vorbis.h stb_vorbis.c PATHS ${STB_INCLUDE_DIR}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(vorbis_dir ${PROJECT_BINARY_DIR}/stb_vorbis)
file(CONFIGURE OUTPUT ${vorbis_dir}/stb_vorbis_any.h CONTENT "#include \"${STB_VORBIS_FILE}\"\n")
file(CONFIGURE OUTPUT ${vorbis_dir}/stb_vorbis.cpp CONTENT "#include <stb_vorbis_any.h>\n")
add_library(stb_vorbis STATIC ${vorbis_dir}/stb_vorbis.cpp)
target_include_directories(stb_vorbis SYSTEM PUBLIC ${vorbis_dir})
target_compile_definitions(stb_vorbis PUBLIC STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API
                                             STB_VORBIS_NO_INTEGER_CONVERSION)
if(NOT MSVC)
  target_compile_options(stb_vorbis PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-O2,-O3> -w
                                            -fno-sanitize=all)
endif()

if(NOT TARGET SDL2::SDL2)
  add_library(SDL2::SDL2 ALIAS SDL2::SDL2-static)
endif()
