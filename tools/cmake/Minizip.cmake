# The target minizip::minizip. Only some systems give minizip a CMake package. Nothing is cached,
# since the browser's libraries move when they are built again.
if(PD_HEADER_ONLY)
  set(minizip_archive libminizip.a)
endif()
find_path(minizip_headers minizip/unzip.h NO_CACHE REQUIRED)
find_library(minizip_library NAMES ${minizip_archive} minizip NO_CACHE REQUIRED)
find_library(zlib_library NAMES z zlib NO_CACHE REQUIRED)
add_library(minizip::minizip INTERFACE IMPORTED)
target_include_directories(minizip::minizip INTERFACE ${minizip_headers})
target_link_libraries(minizip::minizip INTERFACE ${minizip_library} ${zlib_library})
