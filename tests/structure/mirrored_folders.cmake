# cmake -DSOURCES=src -DTESTS=tests -P mirrored_folders.cmake
# Fails if a folder of sources has no tests in the folder of the same name.
cmake_minimum_required(VERSION 3.22)

cmake_path(ABSOLUTE_PATH SOURCES)
file(GLOB_RECURSE folders RELATIVE ${SOURCES} ${SOURCES}/*.cpp)
if(NOT folders)
  message(FATAL_ERROR "No sources in ${SOURCES}")
endif()
list(TRANSFORM folders REPLACE "/[^/]+$" "")
# The desktop's half of platform is tested through the rest of it, and the browser's in tests/browser.
list(TRANSFORM folders REPLACE "^platform/.*" "platform")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB found ${TESTS}/${folder}/*_test.cpp)
  if(NOT found)
    message(SEND_ERROR " ${folder} has no tests")
  endif()
endforeach()
