# The game looks for its files in share/clew: beside the program in the build folder, and beside the
# program's folder once it is installed.
set(share "${PROJECT_BINARY_DIR}/share/clew")

find_program(FC_LIST fc-list REQUIRED)
find_program(FC_MATCH fc-match REQUIRED)

# Copies the first font that Fontconfig has for one of the patterns, or else the system's usual one. Not cached, so
# that Inter takes over from a stand-in as soon as it is installed.
function(clew_font weight)
  foreach(pattern IN LISTS ARGN)
    # The game opens a file's first face, so a later one of a collection or a variable font will not do.
    execute_process(COMMAND "${FC_LIST}" --format "%{file};" "${pattern}:index=0:variable=false" OUTPUT_VARIABLE found)
    list(APPEND fonts ${found})
  endforeach()
  execute_process(COMMAND "${FC_MATCH}" --format "%{file}" "sans-serif:${weight}" OUTPUT_VARIABLE found)
  list(APPEND fonts ${found})
  if(NOT fonts)
    message(FATAL_ERROR "Fontconfig knows no font: install one, and Inter if you can")
  endif()
  list(GET fonts 0 font)
  configure_file("${font}" "${share}/fonts/${weight}" COPYONLY NO_SOURCE_PERMISSIONS)
  cmake_path(GET font FILENAME name)
  set(${weight}_font "${name}" PARENT_SCOPE)
endfunction()

clew_font(regular "Inter:medium:roman" "Inter:regular:roman" "DejaVu Sans:regular:roman:width=100")
clew_font(bold "Inter:bold:roman" "DejaVu Sans:bold:roman:width=100")

# A copy of the font must travel with its licence, which its package keeps apart from it.
if(regular_font MATCHES "^Inter")
  file(GLOB licence /usr/share/doc/fonts-inter/copyright /usr/share/licenses/*inter-font*/LICENSE*)
elseif(regular_font MATCHES "^DejaVu")
  file(GLOB licence /usr/share/doc/fonts-dejavu-core/copyright /usr/share/licenses/dejavu-sans-fonts/LICENSE*)
endif()
if(licence)
  list(GET licence 0 licence)
  configure_file("${licence}" "${share}/fonts/LICENSE" COPYONLY)
else()
  file(REMOVE "${share}/fonts/LICENSE")
  message(STATUS "No licence file found for ${regular_font}: add it before you pass on an installed copy")
endif()

# icon.bmp is clew.svg at 64 pixels, in the one picture format that SDL reads by itself.
configure_file(icon.bmp "${share}/icon.bmp" COPYONLY)

# A link is never out of date, whichever levels are added, changed or removed.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/levels" "${share}/levels" SYMBOLIC)

file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/art" "${share}/art" SYMBOLIC)

install(DIRECTORY art "${share}/fonts" "${PROJECT_SOURCE_DIR}/levels" DESTINATION share/clew)
install(FILES icon.bmp DESTINATION share/clew)
install(FILES clew.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES clew.desktop DESTINATION share/applications)

file(GLOB man_pages CONFIGURE_DEPENDS "man/*.[1-9]")
foreach(page IN LISTS man_pages)
  string(REGEX MATCH ".$" section "${page}")
  install(FILES "${page}" DESTINATION share/man/man${section})
endforeach()
