# Links the game as game.js and game.wasm, for src/platform/browser/page to run. The levels and the
# typeface are inside; the page fetches the sounds and the languages.
include(Typeface)
set(font_dir ${PROJECT_BINARY_DIR}/fonts)
include(LanguageFonts)

set(share /share/planetary-defense)
file(REAL_PATH ${PD_FONT_REGULAR} regular)
file(REAL_PATH ${PD_FONT_BOLD} bold)
file(GLOB_RECURSE levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*)
set_target_properties(planetary-defense PROPERTIES OUTPUT_NAME game
                      LINK_DEPENDS "${levels};${font_dir}/names.ttf")
target_link_options(planetary-defense PRIVATE
  # More would run Binaryen, and no assertions would build another C library: minutes, each.
  -O1 -sASSERTIONS=1 -Wl,--strip-all,--compress-relocations
  -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sWASM_BIGINT
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sGL_ENABLE_GET_PROC_ADDRESS
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  # SDL's sound calls the last two.
  -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callMain,stringToNewUTF8,autoResumeAudioContext,dynCall
  --embed-file=${PROJECT_SOURCE_DIR}/levels@${share}/levels
  --embed-file=${language_dir}/names.txt@${share}/assets/languages/names.txt
  --embed-file=${font_dir}/names.ttf@${share}/fonts/names.ttf
  --embed-file=${regular}@${share}/fonts/regular.ttf
  --embed-file=${bold}@${share}/fonts/bold.ttf)

set(licence_dir licences)
include(Licences)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION ${licence_dir} COMPONENT licences
        RENAME emscripten.txt OPTIONAL)
