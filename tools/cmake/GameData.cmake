# Lays the game's data out in the build tree as it is in an installed tree, so that one search finds
# both.
include(Typeface)

set(data_dir ${PROJECT_BINARY_DIR}/share/planetary-defense)
file(MAKE_DIRECTORY ${data_dir}/fonts)
# Windows may refuse to make links.
foreach(folder levels assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${data_dir}/${folder} SYMBOLIC RESULT failure)
  if(failure)
    file(COPY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${data_dir})
  endif()
endforeach()
file(CREATE_LINK ${PD_FONT_REGULAR} ${data_dir}/fonts/regular.ttf SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PD_FONT_BOLD} ${data_dir}/fonts/bold.ttf SYMBOLIC COPY_ON_ERROR)
set(font_dir ${data_dir}/fonts)
include(LanguageFonts)
