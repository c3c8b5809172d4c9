if(TOWERLAB_SANITIZE STREQUAL fuzzer)
  add_subdirectory(fuzz)
  return()
endif()

if(CMAKE_CROSSCOMPILING)
  set(INSTALL_GTEST OFF)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  foreach(library gtest gtest_main gmock)
    target_compile_options(${library} PRIVATE -w)
  endforeach()
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
  # Where Wine shows this machine's files.
  set(drive Z:)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

if(NOT TOWERLAB_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # The tests' own code builds several times faster this way; the libraries under test stay optimised.
  add_compile_options(-O0)
endif()

add_library(test_support STATIC support/sessions.cpp ${PROJECT_SOURCE_DIR}/src/cli/notice_text.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC towerlab_simulation towerlab_tables GTest::gmock)

# Makes one test program from every source file in and under the folders given.
function(towerlab_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  towerlab_keep_own_system(sources)
  add_executable(${name} ${sources})
  towerlab_batch(${name} "${sources}")
  target_link_libraries(${name} ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

towerlab_tests(core_tests FOLDERS errors puzzle protocol session scoring simulation stats tables
               LIBRARIES test_support GTest::gtest_main)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

if(TOWERLAB_CORE_ONLY)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_executable(recording_subject faults/recording_subject.cpp)
target_link_libraries(recording_subject towerlab_operations)
find_program(JSONSCHEMA jsonschema HINTS /usr/bin REQUIRED)
# The system's own, which has its packages.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
find_program(RSCRIPT Rscript REQUIRED)
find_program(BIDS_VALIDATOR bids-validator)
if(WIN32)
  find_file(SQLITE3 sqlite3.exe PATHS /bin ONLY_CMAKE_FIND_ROOT_PATH REQUIRED)
else()
  find_program(SQLITE3 sqlite3 REQUIRED)
  find_library(FAKETIME libfaketimeMT.so.1 PATH_SUFFIXES faketime REQUIRED)
  add_library(fault_shim SHARED faults/fault_shim.cpp)
  set(shim $<TARGET_FILE:fault_shim>)
endif()

add_library(workspace STATIC support/workspace.cpp support/scripted_person.cpp)
target_link_libraries(workspace PUBLIC test_support towerlab_operations)
target_compile_definitions(workspace PUBLIC
  CLI_PROGRAM="${drive}$<TARGET_FILE:towerlab-cli>" WINDOW_PROGRAM="${drive}$<TARGET_FILE:towerlab>"
  SQLITE3_PROGRAM="${drive}${SQLITE3}" JSONSCHEMA_PROGRAM="${JSONSCHEMA}" FAKETIME_LIBRARY="${FAKETIME}"
  FAULT_SHIM="${shim}" RECORDING_PROGRAM="${drive}$<TARGET_FILE:recording_subject>"
  PYTHON_PROGRAM="${PYTHON}" RSCRIPT_PROGRAM="${RSCRIPT}" BIDS_VALIDATOR_PROGRAM="${BIDS_VALIDATOR}")

towerlab_tests(data_tests FOLDERS platform store exchange drawing report operations cli LIBRARIES workspace)
target_sources(data_tests PRIVATE support/data_main.cpp)
set_source_files_properties(cli/reference_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS REFERENCE_DIR="${TOWERLAB_REFERENCE_DIR}")
add_dependencies(data_tests towerlab-cli towerlab recording_subject)
gtest_discover_tests(data_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

towerlab_tests(window_tests FOLDERS ui LIBRARIES workspace towerlab_ui_desk Qt6::Test)
target_sources(window_tests PRIVATE support/window_main.cpp support/desk_driver.cpp)
add_dependencies(window_tests towerlab-cli towerlab)

if(WIN32)
  add_test(NAME window_tests COMMAND window_tests)
  set_tests_properties(window_tests PROPERTIES COST 100 TIMEOUT 1800)
  add_executable(sent_input bench/windows/sent_input.cpp)
  target_include_directories(sent_input PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(sent_input towerlab_store)
  return()
endif()

add_dependencies(data_tests fault_shim)
add_subdirectory(writer)
add_subdirectory(fuzz)

find_package(Qt6 REQUIRED COMPONENTS DBus)
find_package(X11 REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)
add_library(x_input STATIC support/x_input.cpp)
target_include_directories(x_input PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(x_input PUBLIC X11::X11 X11::Xtst X11::Xss)
target_link_libraries(window_tests Qt6::DBus x_input)
# One X server of its own for them all, so that no test clicks on a contributor's desktop.
add_test(NAME window_tests
         COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset"
                 $<TARGET_FILE:window_tests>)
# The longest by far, so it starts first.
set_tests_properties(window_tests PROPERTIES COST 100 TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=xcb)

add_executable(bare_window bench/bare_window.cpp)
target_link_libraries(bare_window Qt6::Widgets)
add_executable(timing_benchmark bench/timing_benchmark.cpp bench/screen_watch.cpp bench/subject.cpp)
target_link_libraries(timing_benchmark towerlab_store x_input X11::Xdamage)
target_compile_definitions(timing_benchmark PRIVATE
  WINDOW_PROGRAM="$<TARGET_FILE:towerlab>" BARE_PROGRAM="$<TARGET_FILE:bare_window>")
add_dependencies(timing_benchmark towerlab bare_window)
add_executable(desk_benchmark bench/desk_benchmark.cpp)
target_include_directories(desk_benchmark PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(desk_benchmark towerlab_ui_desk Qt6::Test)
add_executable(textbook_hanoi bench/textbook_hanoi.cpp)
target_compile_options(textbook_hanoi PRIVATE -O2)
foreach(name solver data limits)
  add_executable(${name}_benchmark bench/${name}_benchmark.cpp)
  target_include_directories(${name}_benchmark PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_benchmark towerlab_simulation)
  target_compile_definitions(${name}_benchmark PRIVATE CLI_PROGRAM="$<TARGET_FILE:towerlab-cli>"
    TEXTBOOK_PROGRAM="$<TARGET_FILE:textbook_hanoi>" SQLITE3_PROGRAM="${SQLITE3}")
  add_dependencies(${name}_benchmark towerlab-cli textbook_hanoi)
endforeach()
target_compile_definitions(data_benchmark PRIVATE REFERENCE_DIR="${TOWERLAB_REFERENCE_DIR}")
set_target_properties(bare_window timing_benchmark desk_benchmark textbook_hanoi solver_benchmark data_benchmark
                      limits_benchmark recording_subject PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME layer_check COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/layer_check_test)
add_test(NAME installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/installation_test ${PROJECT_BINARY_DIR})
add_test(NAME lab_streaming_layer COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/lsl_test $<TARGET_FILE:window_tests> "${LIBLSL}")
set_tests_properties(lab_streaming_layer PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
