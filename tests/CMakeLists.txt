find_package(Catch2 REQUIRED)
include(Catch)

# Without this, Catch2 v2 passes when a test's name selects no test.
if(Catch2_VERSION VERSION_LESS 3)
  set(strict_selection EXTRA_ARGS -w NoTests)
endif()

# A test program of every source in a folder. Its tests carry the folder's name as a label, for `./run test SUITE`.
function(clew_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE Catch2::Catch2WithMain ${ARGN})
  target_compile_options(${folder}_tests PRIVATE $<$<CONFIG:Release>:-O1>) # half the build time of -O3
  target_precompile_headers(${folder}_tests PRIVATE support/catch.hpp)
  catch_discover_tests(${folder}_tests TEST_PREFIX "${folder}: " PROPERTIES LABELS ${folder} ${strict_selection})
endfunction()

clew_tests(engine clew_engine)
target_compile_definitions(engine_tests PRIVATE CLEW_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_executable(student student/student.cpp)
clew_tests(cli clew_storage)
target_compile_definitions(cli_tests PRIVATE CLEW_MAZE_PROGRAM="$<TARGET_FILE:maze>" CLEW_STUDENT_PROGRAM="$<TARGET_FILE:student>")
add_dependencies(cli_tests maze student)

clew_tests(game clew_app clew_platform)
target_compile_definitions(game_tests PRIVATE CLEW_ASSET_FOLDER="${PROJECT_BINARY_DIR}/share/clew"
                                              CLEW_REFERENCE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/game/scenes")
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(game_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 4)
endif()

# One unit that includes every header, so that no name is defined twice.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/*.hpp" "${PROJECT_SOURCE_DIR}/game/*.hpp")
list(FILTER headers EXCLUDE REGEX "/game/platform/web/")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT every_header.cpp CONTENT "${includes}" @ONLY)
add_library(every_header OBJECT "${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp")
target_link_libraries(every_header PRIVATE clew_app clew_platform)
set_target_properties(every_header PROPERTIES CXX_CLANG_TIDY "") # each header is checked where it is used

# The real window needs an X server, which a Mac does not have.
if(NOT APPLE)
  clew_tests(window clew_storage)
  target_compile_definitions(window_tests PRIVATE CLEW_PROGRAM="$<TARGET_FILE:clew>" CLEW_MAZE_PROGRAM="$<TARGET_FILE:maze>")
  add_dependencies(window_tests clew maze)
endif()
