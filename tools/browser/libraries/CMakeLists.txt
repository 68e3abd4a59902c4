# Builds SDL2, FreeType and the rest for the browser from the source packages in SOURCES.
# Their own CMake files spend minutes asking Emscripten questions whose answers never change.
cmake_minimum_required(VERSION 3.22)
project(browser-libraries C CXX)

# Catching C++ exceptions in WebAssembly needs the matching kind of longjmp.
add_compile_options(-Os -w -sSUPPORT_LONGJMP=wasm)

# add_package(NAME FOLDER HEADERS SOURCE...): a library that find_package finds as NAME::NAME.
function(add_package name folder headers)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${SOURCES}/${folder}/${headers}>)
  install(DIRECTORY ${SOURCES}/${folder}/${headers}/ DESTINATION include/${name}
          FILES_MATCHING PATTERN *.h)
  install(TARGETS ${name} EXPORT ${name}Config INCLUDES DESTINATION include/${name})
  install(EXPORT ${name}Config NAMESPACE ${name}:: DESTINATION lib/cmake/${name})
  install(FILES ${SOURCES}/${folder}/debian/copyright DESTINATION licences RENAME ${folder}.txt)
endfunction()

set(sdl . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo events file
    filesystem/emscripten haptic
    haptic/dummy hidapi joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc
    misc/emscripten power power/emscripten render render/opengles2 sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/emscripten video/dummy)
list(TRANSFORM sdl REPLACE ".+" "src/\\0/*.c")
add_package(SDL2 libsdl2 include ${sdl})
target_compile_definitions(SDL2 PRIVATE SDL_LEAN_AND_MEAN=1)  # no software renderer

set(freetype base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbitmap base/ftmm
    autofit/autofit truetype/truetype sfnt/sfnt smooth/smooth gzip/ftgzip)
list(TRANSFORM freetype REPLACE ".+" "${SOURCES}/freetype/src/\\0.c")
add_library(freetype STATIC ${freetype})
target_include_directories(freetype PRIVATE ${SOURCES}/freetype/include .)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>")
install(TARGETS freetype DESTINATION lib)
install(DIRECTORY ${SOURCES}/freetype/include/ DESTINATION include/freetype2)
install(FILES ${SOURCES}/freetype/debian/copyright DESTINATION licences RENAME freetype.txt)

add_subdirectory(../../package/minizip minizip)
add_subdirectory(../../package/lettering lettering)
