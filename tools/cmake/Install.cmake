# The installed tree. It can be moved, since the program finds share/ from where it is itself; for
# the same reason the folders' names are fixed.
set(package_dir ${PROJECT_SOURCE_DIR}/tools/package)
set(share share/planetary-defense)

install(DIRECTORY levels assets DESTINATION ${share})
install(FILES ${language_fonts} DESTINATION ${share}/fonts)
foreach(weight regular bold)
  string(TOUPPER PD_FONT_${weight} variable)
  file(REAL_PATH ${${variable}} font)
  install(FILES ${font} DESTINATION ${share}/fonts RENAME ${weight}.ttf)
endforeach()

set(licence_dir share/doc/planetary-defense/licences)
include(Licences)

if(WIN32)
  enable_language(RC)
  configure_file(${package_dir}/windows.rc.in windows.rc @ONLY)
  target_sources(planetary-defense PRIVATE ${PROJECT_BINARY_DIR}/windows.rc)
  # One file with no DLLs of its own, and no console window.
  target_link_options(planetary-defense PRIVATE -static)
  target_link_options(planetary-defense-benchmark PRIVATE -static)
  set_target_properties(planetary-defense PROPERTIES WIN32_EXECUTABLE ON)
  install(TARGETS planetary-defense planetary-defense-benchmark DESTINATION .)
  install_licence(mingw-w64 mingw-w64-common)
else()
  install(TARGETS planetary-defense planetary-defense-benchmark DESTINATION bin)
  install(FILES ${package_dir}/planetary-defense.desktop DESTINATION share/applications)
  install(FILES ${package_dir}/planetary-defense.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES ${package_dir}/planetary-defense.metainfo.xml DESTINATION share/metainfo
          RENAME org.planetarydefense.game.metainfo.xml)
  install(FILES ${package_dir}/planetary-defense.6 DESTINATION share/man/man6)
endif()
