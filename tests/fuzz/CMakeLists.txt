add_executable(fuzz_parsers fuzz_parsers.cpp)
target_link_libraries(fuzz_parsers towerlab_exchange)
set_target_properties(fuzz_parsers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(TOWERLAB_SANITIZE STREQUAL fuzzer)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
  return()
endif()

# The ordinary build replays each target's folder of inputs, which holds whatever fuzzing has found.
target_sources(fuzz_parsers PRIVATE replay_main.cpp)
foreach(target values documents tables logs workbooks)
  add_test(NAME fuzz_${target} COMMAND fuzz_parsers ${CMAKE_CURRENT_SOURCE_DIR}/${target})
  set_tests_properties(fuzz_${target} PROPERTIES ENVIRONMENT FUZZ_TARGET=${target} TIMEOUT 60)
endforeach()
