add_executable(writer_tests recorder_test.cpp ../support/data_main.cpp)
target_link_libraries(writer_tests test_support towerlab_store)
gtest_discover_tests(writer_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# The same under ThreadSanitizer. Only the store is compiled again, since only its code runs on both threads.
get_target_property(store_sources towerlab_store SOURCES)
add_executable(writer_race_tests EXCLUDE_FROM_ALL recorder_test.cpp ../support/data_main.cpp ${store_sources})
towerlab_batch(writer_race_tests "${store_sources}")
target_include_directories(writer_race_tests PRIVATE ${PROJECT_BINARY_DIR}/embedded)
target_compile_options(writer_race_tests PRIVATE -g1 -fsanitize=thread)
target_link_options(writer_race_tests PRIVATE -fsanitize=thread)
target_link_libraries(writer_race_tests test_support $<TARGET_PROPERTY:towerlab_store,LINK_LIBRARIES>)
set_target_properties(writer_race_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
