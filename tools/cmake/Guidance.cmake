# src/guidance and src/math as one library for other programs: pd::guidance.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(NOT TARGET glm::glm)
  find_package(glm REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/math/*.cpp src/guidance/*.cpp)
add_library(pd-guidance STATIC ${sources})
add_library(pd::guidance ALIAS pd-guidance)
set_target_properties(pd-guidance PROPERTIES EXPORT_NAME guidance POSITION_INDEPENDENT_CODE ON)
target_link_libraries(pd-guidance PUBLIC glm::glm)
target_compile_features(pd-guidance PUBLIC cxx_std_20)
target_include_directories(pd-guidance PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/pd-guidance>)
# The headers' inline code must round as the library's does.
target_compile_options(pd-guidance INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${exact_arithmetic}>")

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pd-guidance)
file(WRITE ${PROJECT_BINARY_DIR}/pd-guidance-config.cmake [[
include(CMakeFindDependencyMacro)
if(NOT TARGET glm::glm)
  find_dependency(glm)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/pd-guidance-targets.cmake)
]])
write_basic_package_version_file(pd-guidance-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS pd-guidance EXPORT pd-guidance-targets)
install(EXPORT pd-guidance-targets NAMESPACE pd:: DESTINATION ${config_dir})
install(FILES ${PROJECT_BINARY_DIR}/pd-guidance-config.cmake
              ${PROJECT_BINARY_DIR}/pd-guidance-config-version.cmake DESTINATION ${config_dir})
install(DIRECTORY src/math src/guidance DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/pd-guidance
        FILES_MATCHING PATTERN *.hpp)
