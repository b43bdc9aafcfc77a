clew_library(clew_pictures pictures clew_engine PkgConfig::Cairo)
clew_library(clew_storage storage clew_engine clew_pictures)

file(GLOB maze_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(maze ${maze_sources})
target_link_libraries(maze PRIVATE clew_storage clew_pictures CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS CLEW_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O1) # the parser runs once, and takes twice as long to build at -O3
