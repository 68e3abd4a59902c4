cmake_minimum_required(VERSION 3.22)

# expect_found(HOST VARIABLE FOLDER REGULAR BOLD): with these two files in $VARIABLE/FOLDER.
function(expect_found host variable folder regular bold)
  set(base "${CMAKE_CURRENT_BINARY_DIR}/${variable} of a user")
  file(WRITE "${base}/${folder}/${regular}" "")
  file(WRITE "${base}/${folder}/${bold}" "")
  set(ENV{${variable}} "${base}")
  set(CMAKE_HOST_${host} TRUE)
  include(${MODULES}/Typeface.cmake)
  if(NOT "${PD_FONT_REGULAR};${PD_FONT_BOLD}" STREQUAL "${base}/${folder}/${regular};${base}/${folder}/${bold}")
    message(SEND_ERROR "Found ${PD_FONT_REGULAR} and ${PD_FONT_BOLD}, not those in ${base}")
  endif()
  file(REMOVE_RECURSE "${base}")
endfunction()

expect_found(APPLE HOME Library/Fonts Play-Regular.ttf Play-Bold.ttf)
expect_found(WIN32 LOCALAPPDATA Microsoft/Windows/Fonts DejaVuSans.ttf DejaVuSans-Bold.ttf)
expect_found(WIN32 WINDIR Fonts arial.ttf arialbd.ttf)
