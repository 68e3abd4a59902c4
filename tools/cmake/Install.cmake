# The installed tree. It can be moved, since the program finds share/ from where it is itself; for
# the same reason the folders' names are fixed.
set(package_dir ${PROJECT_SOURCE_DIR}/tools/package)
set(share share/planetary-defense)

install(DIRECTORY levels assets DESTINATION ${share})
foreach(weight regular bold)
  string(TOUPPER PD_FONT_${weight} variable)
  file(REAL_PATH ${${variable}} font)
  install(FILES ${font} DESTINATION ${share}/fonts RENAME ${weight}.ttf)
endforeach()

# install_licence(NAME PACKAGE...): the terms of something we bundle, from wherever the system keeps
# them for one of those packages.
function(install_licence name)
  list(TRANSFORM ARGN PREPEND /usr/share/doc/ OUTPUT_VARIABLE debian_folders)
  list(TRANSFORM ARGN PREPEND /usr/share/licenses/ OUTPUT_VARIABLE other_folders)
  find_file(text NAMES copyright LICENSE LICENSE.txt COPYING OFL.txt
            PATHS ${debian_folders} ${other_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(text)
    file(REAL_PATH ${text} text)
    install(FILES ${text} DESTINATION share/doc/planetary-defense/licences RENAME ${name}.txt)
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
install_licence(nlohmann-json nlohmann-json3-dev nlohmann-json)
install_licence(stb libstb-dev stb)
install_licence(tomlplusplus libtomlplusplus-dev tomlplusplus)
install_licence(utfcpp libutfcpp-dev utf8cpp)

if(WIN32)
  enable_language(RC)
  configure_file(${package_dir}/windows.rc.in windows.rc @ONLY)
  target_sources(planetary-defense PRIVATE ${PROJECT_BINARY_DIR}/windows.rc)
  # One file with no DLLs of its own, and no console window.
  target_link_options(planetary-defense PRIVATE -static)
  set_target_properties(planetary-defense PROPERTIES WIN32_EXECUTABLE ON)
  install(TARGETS planetary-defense DESTINATION .)
  install_licence(mingw-w64 mingw-w64-common)
else()
  install(TARGETS planetary-defense DESTINATION bin)
  install(FILES ${package_dir}/planetary-defense.desktop DESTINATION share/applications)
  install(FILES ${package_dir}/planetary-defense.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES ${package_dir}/planetary-defense.metainfo.xml DESTINATION share/metainfo
          RENAME org.planetarydefense.game.metainfo.xml)
  install(FILES ${package_dir}/planetary-defense.6 DESTINATION share/man/man6)
endif()
