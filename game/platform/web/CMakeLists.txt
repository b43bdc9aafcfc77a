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
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions)

add_executable(page)
set_target_properties(page PROPERTIES OUTPUT_NAME clew SUFFIX .html)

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

set(scripts slices painter storage files speaker input loop)
list(TRANSFORM scripts REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/page/\\0.js")
list(TRANSFORM scripts PREPEND --pre-js= OUTPUT_VARIABLE script_options)
set(library "${CMAKE_CURRENT_SOURCE_DIR}/page/slices_library.js")
set(shell "${PROJECT_SOURCE_DIR}/assets/page.html")
target_link_options(page PRIVATE -O2 -fwasm-exceptions -lembind --no-entry -Wno-version-check ${script_options}
                    "--js-library=${library}" "--shell-file=${shell}"
                    "--embed-file=${PROJECT_SOURCE_DIR}/levels@/clew/levels"
                    "--embed-file=${PROJECT_SOURCE_DIR}/assets/art@/clew/art"
                    "--embed-file=${PROJECT_BINARY_DIR}/share/clew/fonts@/clew/fonts"
                    -sSINGLE_FILE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sMINIFY_HTML=0
                    -sEXPORTED_RUNTIME_METHODS=FS,wasmTable,stackSave,stackRestore)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*" "${PROJECT_SOURCE_DIR}/assets/art/*")
set_property(TARGET page PROPERTY LINK_DEPENDS ${scripts} "${library}" "${shell}" ${embedded})
