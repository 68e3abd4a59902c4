# Builds static HarfBuzz, and the parts of FriBidi and libunistring that the game calls, from the
# source packages in SOURCES, for the browser and Windows.
cmake_minimum_required(VERSION 3.22)
project(lettering C CXX)
set(made ${CMAKE_CURRENT_BINARY_DIR}/include)

add_library(harfbuzz STATIC ${SOURCES}/harfbuzz/src/harfbuzz.cc)
target_compile_options(harfbuzz PRIVATE -Os -w -fno-exceptions -fno-rtti -fno-threadsafe-statics)
if(EMSCRIPTEN)
  # A page shapes only with the game's own fonts. The typeface's kerning is in Apple's format, which
  # HB_TINY and HB_NO_AAT would leave out.
  target_compile_options(harfbuzz PRIVATE -Oz)
  target_compile_definitions(harfbuzz PRIVATE NDEBUG HB_LEAN HB_NO_MT HB_NO_BORING_EXPANSION
                             HB_NO_UCD_UNASSIGNED HB_NO_OT_LAYOUT_BLOCKLIST HB_NO_FALLBACK_SHAPE
                             HB_NO_OT_SHAPER_ARABIC_FALLBACK HB_NO_OT_SHAPER_VOWEL_CONSTRAINTS)
else()
  target_compile_options(harfbuzz PRIVATE -Wa,-mbig-obj)
endif()
install(DIRECTORY ${SOURCES}/harfbuzz/src/ DESTINATION include/harfbuzz FILES_MATCHING PATTERN hb*.h)

set(fribidi fribidi-bidi fribidi-bidi-types fribidi-brackets fribidi-mirroring fribidi-run)
list(TRANSFORM fribidi REPLACE ".+" "${SOURCES}/fribidi/lib/\\0.c")
add_library(fribidi STATIC ${fribidi})
target_include_directories(fribidi PRIVATE ${made} ${SOURCES}/fribidi/lib)
target_compile_definitions(fribidi PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS
                           FRIBIDI_ENTRY=extern)
file(CONFIGURE OUTPUT ${made}/fribidi-config.h CONTENT "#define FRIBIDI_SIZEOF_INT 4\n")
install(DIRECTORY ${SOURCES}/fribidi/lib/ DESTINATION include/fribidi FILES_MATCHING PATTERN fribidi*.h)
install(FILES ${made}/fribidi-config.h DESTINATION include/fribidi)

# Its configure script takes minutes to make these few headers.
set(lib ${SOURCES}/libunistring/lib)
configure_file(${lib}/unilbrk.in.h ${made}/unilbrk.h COPYONLY)
configure_file(${lib}/unitypes.in.h ${made}/unitypes.h COPYONLY)
configure_file(${lib}/localcharset.h ${made}/unistring/localcharset.h COPYONLY)
file(CONFIGURE OUTPUT ${made}/unistring/stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT ${made}/config.h CONTENT "#include <stdbool.h>\n")
add_library(unistring STATIC ${lib}/unilbrk/u32-possible-linebreaks.c ${lib}/unilbrk/lbrktables.c)
target_include_directories(unistring PRIVATE ${made} ${lib})
install(FILES ${made}/unilbrk.h ${made}/unitypes.h DESTINATION include)
install(DIRECTORY ${made}/unistring DESTINATION include)

install(TARGETS harfbuzz fribidi unistring DESTINATION lib)
foreach(package harfbuzz fribidi libunistring)
  install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
