# The whole game as one page. `./run web` configures this with Emscripten.

# These three are only headers, so the system's copies serve. They are linked into a folder of their own, which keeps the
# system's other headers away from Emscripten's.
set(headers "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
foreach(header fmt/format.h nlohmann/json.hpp utf8/checked.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_folder ${header} PATHS /usr/include /usr/local/include "$ENV{HOMEBREW_PREFIX}/include"
            PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
  file(CREATE_LINK "${${library}_folder}/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF) # which clang-tidy would not read
include_directories(SYSTEM "${headers}")
add_compile_definitions(FMT_HEADER_ONLY CLEW_VERSION="${PROJECT_VERSION}")
add_compile_options(-fexceptions)

add_executable(page)
set_target_properties(page PROPERTIES OUTPUT_NAME clew)

# Each folder is compiled as one file. The engine and the painters are made for speed, and the rest for size.
foreach(folder engine game/system game/model game/pictures game/storage game/ui game/view game/shell game/screens game/app
        game/platform/web)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/game/(system/posix|pictures/native)/")
  cmake_path(GET folder FILENAME name)
  add_library(page_${name} OBJECT ${sources})
  set_target_properties(page_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(page_${name} PRIVATE $<IF:$<IN_LIST:${name},engine$<SEMICOLON>view$<SEMICOLON>ui>,-O2,-Oz>)
  target_link_libraries(page PRIVATE page_${name})
endforeach()
set_target_properties(page_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 24)

# The native lint has checked all but this folder. clang-tidy must be told what em++ adds by itself.
if(CLEW_PAGE_TIDY)
  set(tidy "${CLEW_PAGE_TIDY}" --quiet --extra-arg=--target=wasm32-unknown-emscripten "--extra-arg=--sysroot=${EMSCRIPTEN_SYSROOT}"
      "--extra-arg=-isystem${EMSCRIPTEN_SYSROOT}/include/compat" --extra-arg=-DEMSCRIPTEN)
  set_target_properties(page_web PROPERTIES CXX_CLANG_TIDY "${tidy}")
  target_compile_definitions(page_web PRIVATE CLEW_CHECKED) # so that it is compiled, and checked, again
endif()

# Asyncify lets threads.cpp pause a job. It needs exceptions that go through JavaScript.
# It makes a function half as large again, so those that never call a job's `Progress` are left as they are.
set(never_paused "*::~*" "fmt::*" "nlohmann::*" "emscripten::*" "std::__2::basic_*" "std::__2::num_*"
    "std::__2::money_*" "std::__2::time_*" "std::__2::__tree*" "*(clew::Canvas&)" "clew::Canvas::*")
list(JOIN never_paused "\n" never_paused)
file(CONFIGURE OUTPUT never_paused.txt CONTENT "${never_paused}")
target_link_options(page PRIVATE -O2 -fexceptions -lembind --no-entry -Wno-version-check
                    "--embed-file=${PROJECT_SOURCE_DIR}/levels@/clew/levels"
                    "--embed-file=${PROJECT_SOURCE_DIR}/assets/art@/clew/art"
                    "--embed-file=${PROJECT_BINARY_DIR}/share/clew/fonts@/clew/fonts"
                    -sASYNCIFY "-sASYNCIFY_REMOVE=@${CMAKE_CURRENT_BINARY_DIR}/never_paused.txt"
                    -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_RUNTIME_METHODS=FS)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*" "${PROJECT_SOURCE_DIR}/assets/art/*")
set_property(TARGET page PROPERTY LINK_DEPENDS ${embedded})

# The emulator of an Emscripten build is Node.js.
add_custom_target(site ALL COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${CMAKE_CURRENT_SOURCE_DIR}/assemble.mjs" "${PROJECT_BINARY_DIR}" VERBATIM)
add_dependencies(site page)
