# Sets PD_FONT_REGULAR and PD_FONT_BOLD to the best typeface on the system that builds the game.

function(find_typeface variable style)
  if(EXISTS "${${variable}}")
    return()
  endif()
  unset(${variable} CACHE)
  if(CMAKE_HOST_APPLE OR CMAKE_HOST_WIN32)
    set(Regular_files Play-Regular.ttf DejaVuSans.ttf Arial.ttf arial.ttf)
    set(Bold_files Play-Bold.ttf DejaVuSans-Bold.ttf "Arial Bold.ttf" arialbd.ttf)
    find_file(${variable} NAMES ${${style}_files} NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
              PATHS $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts/Supplemental
                    $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts)
  else()
    execute_process(COMMAND fc-match --format=%{file} "Play,DejaVu Sans:${style}:fontformat=TrueType"
                    OUTPUT_VARIABLE file)
    set(${variable} "${file}" CACHE FILEPATH "The typeface's ${style} file")
  endif()
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "No typeface found. Install Play or DejaVu Sans (and fontconfig, on Linux), "
                        "or set PD_FONT_REGULAR and PD_FONT_BOLD to TrueType files.")
  endif()
endfunction()

find_typeface(PD_FONT_REGULAR Regular)
find_typeface(PD_FONT_BOLD Bold)
message(STATUS "Typeface: ${PD_FONT_REGULAR}, ${PD_FONT_BOLD}")
