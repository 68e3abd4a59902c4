add_subdirectory(same_bits)

find_package(GTest QUIET)
if(NOT TARGET GTest::gmock)
  message(STATUS "GoogleTest and GoogleMock not found: the tests are left out")
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/heap\\.cpp$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC pd_profile pd_pilot GTest::gmock)
target_compile_definitions(test_support PRIVATE
  PD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PD_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_definitions(test_support INTERFACE $<$<CONFIG:Sanitize,Quick>:PD_FEWER_ROUNDS>)

# Apart from the rest, so that only the programs that count allocations replace operator new.
add_library(test_heap OBJECT support/heap.cpp)
target_include_directories(test_heap PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# Everything that CTest runs.
add_custom_target(tests)
add_custom_target(folder_tests)
add_dependencies(tests folder_tests)

foreach(layer math guidance sim campaign pilot io text levels replay profile editor transfer
              platform gfx art scene audio ui play screens app benchmark)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(TARGET pd_${layer} AND sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE pd_${layer} test_support GTest::gmock_main)
    # They spend their time in the library, and optimising them takes longer than running them.
    target_compile_options(${layer}_tests PRIVATE $<$<CONFIG:Release,Sanitize>:-O0>)
    add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
    set_tests_properties(${layer} PROPERTIES LABELS folder)
    add_dependencies(folder_tests ${layer}_tests)
  endif()
endforeach()

# Measuring programs are of use only when optimised, so the slow builds leave them out.
add_custom_target(measures)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_dependencies(tests measures)
endif()

foreach(folder structure balance campaign_balance benchmarks sweeps fuzz tools)
  add_subdirectory(${folder})
endforeach()

if(NOT PD_HEADLESS)
  target_sources(art_tests PRIVATE gfx/pictures.cpp)
  target_sources(scene_tests PRIVATE gfx/pictures.cpp)
  foreach(layer scene screens app benchmark)
    target_link_libraries(${layer}_tests PRIVATE test_heap)
  endforeach()
  target_sources(transfer_tests PRIVATE app/process.cpp)
  add_dependencies(app_tests planetary-defense)
  # The longest start first, so that no core idles at the end.
  set_tests_properties(screens app PROPERTIES COST 100)
  # The layout test takes much the same paths in every language, so the slow builds keep only one.
  file(GLOB translated_layouts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
  list(TRANSFORM translated_layouts REPLACE ".*/(.*)\\.po" "\\1")
  if(CMAKE_BUILD_TYPE MATCHES "^(Sanitize|Quick)$")
    set(layouts ja)
  else()
    set(layouts en made_up ${translated_layouts})
  endif()
  set_tests_properties(screens PROPERTIES ENVIRONMENT "GTEST_FILTER=-In/Layout.*")
  foreach(code IN LISTS layouts)
    add_test(NAME screens_layout_${code}
             COMMAND screens_tests --gtest_brief=1 --gtest_filter=In/Layout.*/${code})
    set_tests_properties(screens_layout_${code} PROPERTIES LABELS folder COST 50)
  endforeach()
  add_subdirectory(package)
endif()
