# Installs the licences of what the game bundles into `licence_dir`.

# install_licence(NAME PACKAGE...): the terms of something we bundle, from wherever the system keeps
# them for one of those packages.
function(install_licence name)
  list(TRANSFORM ARGN PREPEND /usr/share/doc/ OUTPUT_VARIABLE debian_folders)
  list(TRANSFORM ARGN PREPEND /usr/share/licenses/ OUTPUT_VARIABLE other_folders)
  find_file(text NAMES copyright LICENSE LICENSE.txt COPYING OFL.txt
            PATHS ${debian_folders} ${other_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(text)
    file(REAL_PATH ${text} text)
    install(FILES ${text} DESTINATION ${licence_dir} COMPONENT licences RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"No licence text found for ${name}: add it before you distribute\")")
  endif()
endfunction()

if(PD_FONT_REGULAR MATCHES "/Play-")
  install_licence(play-typeface fonts-play)
elseif(PD_FONT_REGULAR MATCHES "/DejaVu")
  install_licence(dejavu-typeface fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)
else()
  install_licence(typeface)
endif()
install_licence(cli11 libcli11-dev cli11)
install_licence(fmt libfmt-dev fmt)
install_licence(glm libglm-dev glm)
install_licence(highway libhwy-dev highway)
install_licence(minizip libminizip-dev minizip)
install_licence(nlohmann-json nlohmann-json3-dev nlohmann-json)
install_licence(stb libstb-dev stb)
install_licence(tomlplusplus libtomlplusplus-dev tomlplusplus)
install_licence(utfcpp libutfcpp-dev utf8cpp)
