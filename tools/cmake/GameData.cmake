# Finds the typeface and lays the game's data out in the build tree as it is in an installed tree,
# so that one search finds both.

set(font_dirs)
foreach(base /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
  foreach(folder truetype/play play TTF truetype/dejavu dejavu dejavu-sans-fonts truetype .)
    list(APPEND font_dirs ${base}/${folder})
  endforeach()
endforeach()
find_file(PD_FONT_REGULAR NAMES Play-Regular.ttf DejaVuSans.ttf PATHS ${font_dirs}
          NO_CMAKE_FIND_ROOT_PATH DOC "The regular typeface")
find_file(PD_FONT_BOLD NAMES Play-Bold.ttf DejaVuSans-Bold.ttf PATHS ${font_dirs}
          NO_CMAKE_FIND_ROOT_PATH DOC "The bold typeface")
if(NOT EXISTS "${PD_FONT_REGULAR}" OR NOT EXISTS "${PD_FONT_BOLD}")
  message(FATAL_ERROR "No typeface found. Install Play (fonts-play) or DejaVu Sans, or set "
                      "PD_FONT_REGULAR and PD_FONT_BOLD to TrueType files.")
endif()
message(STATUS "Typeface: ${PD_FONT_REGULAR}")

set(data_dir ${PROJECT_BINARY_DIR}/share/planetary-defense)
file(MAKE_DIRECTORY ${data_dir}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${data_dir}/levels SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${data_dir}/assets SYMBOLIC)
file(CREATE_LINK ${PD_FONT_REGULAR} ${data_dir}/fonts/regular.ttf SYMBOLIC)
file(CREATE_LINK ${PD_FONT_BOLD} ${data_dir}/fonts/bold.ttf SYMBOLIC)
