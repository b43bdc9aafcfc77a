cmake_minimum_required(VERSION 3.22)
project(Clew VERSION 1.6.0 DESCRIPTION "A maze game, editor and solver lab" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a library need not wait for the libraries below it
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
include_directories("${PROJECT_SOURCE_DIR}")

# Two build types of our own, for `./run lint` and `./run sanitize`. Both compile each target as one file,
# so that the library headers are read once and not once a source.
if(CMAKE_BUILD_TYPE MATCHES "^(Lint|Sanitize)$")
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # takes each source for a header
endif()
if(CMAKE_BUILD_TYPE STREQUAL Lint)
  add_compile_options(-Werror)
  # A change to the checks changes the command line, so every file is checked again.
  file(MD5 "${PROJECT_SOURCE_DIR}/.clang-tidy" checks)
  add_compile_definitions(CLEW_CHECKS=${checks})
elseif(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  add_subdirectory(assets)
  add_subdirectory(game/platform/web)
  return()
endif()

find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(UTFCPP_FOLDER utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED) # its CMake target has had three names
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo pangocairo)
pkg_check_modules(Decoder REQUIRED IMPORTED_TARGET SDL2_image libpng libexif)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf SDL2_image)

# A library of every source under a folder, so that a new file needs no line here.
function(clew_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

clew_library(clew_engine engine fmt::fmt)
target_include_directories(clew_engine SYSTEM PRIVATE "${UTFCPP_FOLDER}")
add_subdirectory(game)
add_subdirectory(assets)

# Playing needs no test framework.
if(BUILD_TESTING)
  find_package(Catch2 QUIET)
  if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "Catch2 is not installed, so the tests are left out")
  endif()
endif()

find_package(Boost CONFIG QUIET)
if(Boost_FOUND)
  add_subdirectory(tests/bench)
endif()

# The fuzzer has its own script, and is here only to be checked.
if(CMAKE_BUILD_TYPE STREQUAL Lint)
  clew_library(fuzz_sources tests/fuzz clew_storage)
  target_compile_definitions(fuzz_sources PRIVATE CLEW_READER=readWalls)
  set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF) # each has the same entry point
endif()

add_custom_target(programs)
add_dependencies(programs clew maze)
install(TARGETS clew maze DESTINATION bin)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME clew)
set(CPACK_PACKAGE_CONTACT "The Clew project")
set(CPACK_PACKAGE_DESCRIPTION "Play mazes, draw your own, and watch solvers and generators step by step.
The maze command prints, solves, generates and converts them in a terminal.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # the dependencies are read from the programs themselves
include(CPack)
