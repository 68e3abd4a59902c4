# The target `lettering`: the libraries that order, shape, break and draw text. As with minizip,
# nothing is cached, since the browser's libraries move when they are built again.
add_library(lettering INTERFACE IMPORTED)

function(add_to_lettering header folder)
  find_path(headers ${header} PATH_SUFFIXES ${folder} NO_CACHE REQUIRED)
  find_library(library NAMES ${ARGN} NO_CACHE REQUIRED)
  target_include_directories(lettering INTERFACE ${headers})
  target_link_libraries(lettering INTERFACE ${library})
endfunction()

# Its shared library changes its name between releases.
if(PD_HEADER_ONLY)
  set(unistring_archive libunistring.a)
endif()
add_to_lettering(freetype/freetype.h freetype2 freetype)
add_to_lettering(hb.h harfbuzz harfbuzz)
add_to_lettering(fribidi/fribidi.h "" fribidi)
add_to_lettering(unilbrk.h "" ${unistring_archive} unistring)

if(WIN32)
  target_compile_definitions(lettering INTERFACE $<$<BOOL:${PD_HEADER_ONLY}>:FRIBIDI_ENTRY=extern>)
elseif(NOT EMSCRIPTEN)
  find_package(Fontconfig REQUIRED)
endif()
