# Cuts a font down to the characters of each catalogue, as CODE.ttf in `font_dir`, and to those of
# the languages' names, as names.ttf. Sets `language_fonts` to those files.
find_program(PD_HB_SUBSET hb-subset REQUIRED)
find_file(PD_FONT_WIDE wqy-microhei.ttc DOC "A font with the characters that the typeface lacks"
          PATHS /usr/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts
          PATH_SUFFIXES truetype/wqy wqy-microhei wqy-microhei-fonts wenquanyi/wqy-microhei
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(language_dir ${PROJECT_SOURCE_DIR}/assets/languages)
file(GLOB catalogues CONFIGURE_DEPENDS ${language_dir}/*.po)
file(MAKE_DIRECTORY ${font_dir})
foreach(text IN LISTS catalogues ITEMS ${language_dir}/names.txt)
  cmake_path(GET text STEM name)
  add_custom_command(OUTPUT ${font_dir}/${name}.ttf DEPENDS ${text} ${PD_FONT_WIDE} VERBATIM
                     COMMAND ${PD_HB_SUBSET} ${PD_FONT_WIDE} --text-file=${text} --no-hinting
                             --output-file=${font_dir}/${name}.ttf)
  list(APPEND language_fonts ${font_dir}/${name}.ttf)
endforeach()
add_custom_target(language-fonts DEPENDS ${language_fonts})
add_dependencies(pd_gfx language-fonts)
