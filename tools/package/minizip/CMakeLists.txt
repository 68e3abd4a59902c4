# Builds static zlib and minizip from the source packages in SOURCES, for the browser and Windows.
cmake_minimum_required(VERSION 3.22)
project(minizip C)

set(zlib adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib REPLACE ".+" "${SOURCES}/zlib/\\0.c")
add_library(z STATIC ${zlib})
target_include_directories(z PUBLIC ${SOURCES}/zlib)
# FreeType has a copy of zlib inside it, so this one takes other names. Its checksum's tables are
# worked out when first needed, and so are not downloaded.
target_compile_definitions(z PUBLIC Z_PREFIX PRIVATE z_errmsg=zlib_errmsg DYNAMIC_CRC_TABLE)

# Later releases keep it among zlib's own sources.
find_path(folder unzip.c PATHS ${SOURCES}/minizip PATH_SUFFIXES contrib/minizip
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
add_library(minizip STATIC ${folder}/ioapi.c ${folder}/unzip.c ${folder}/zip.c)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
target_link_libraries(minizip PRIVATE z)

install(TARGETS z minizip DESTINATION lib)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h DESTINATION include)
install(FILES ${folder}/ioapi.h ${folder}/unzip.h ${folder}/zip.h DESTINATION include/minizip)
install(FILES ${SOURCES}/zlib/debian/copyright DESTINATION licences RENAME zlib.txt)
install(FILES ${SOURCES}/minizip/debian/copyright DESTINATION licences RENAME minizip.txt)
