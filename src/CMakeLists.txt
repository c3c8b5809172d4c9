# Each folder may use only those above it. scripts/check-layers reads the order from here.

towerlab_library(errors fmt::fmt)
towerlab_library(puzzle towerlab_errors Threads::Threads)

towerlab_library(protocol towerlab_puzzle found::json found::fast_float)
towerlab_embed(towerlab_protocol protocols protocols/*.json)

towerlab_library(crypto towerlab_errors found::sodium)

towerlab_library(session towerlab_protocol towerlab_crypto found::boost)
towerlab_version(towerlab_session session/version.cpp)

towerlab_library(scoring towerlab_session)
towerlab_library(simulation towerlab_scoring)
towerlab_library(stats towerlab_scoring)
target_link_libraries(towerlab_stats PRIVATE found::eigen)
# Boost.Math and Eigen are slow to compile, so a change to a neighbour should not compile them again.
set_source_files_properties(stats/distributions.cpp stats/linear_model.cpp stats/model_fit.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
towerlab_library(tables towerlab_stats)

if(TOWERLAB_COVERAGE)
  get_directory_property(qt_free BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM qt_free version)
  foreach(library IN LISTS qt_free)
    target_compile_options(${library} PRIVATE --coverage -fprofile-update=atomic)
    target_link_options(${library} PUBLIC --coverage)
  endforeach()
endif()

if(TOWERLAB_CORE_ONLY)
  return()
endif()

towerlab_library(platform towerlab_session Qt6::Core found::minizip $<$<BOOL:${WIN32}>:userenv>)

towerlab_library(store towerlab_platform towerlab_stats Qt6::Sql Threads::Threads)
towerlab_embed(towerlab_store migrations schema/*.sql)

towerlab_library(exchange towerlab_platform towerlab_simulation towerlab_tables ZLIB::ZLIB
                 found::xlsxwriter $<TARGET_NAME_IF_EXISTS:found::readstat>)
towerlab_library(drawing towerlab_stats Qt6::Gui)
target_link_libraries(towerlab_drawing PRIVATE found::eigen)
towerlab_resources(towerlab_drawing fonts resources/fonts *.otf)
set_source_files_properties(drawing/figures/graph_layout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
towerlab_library(report towerlab_simulation towerlab_drawing towerlab_platform towerlab_tables)
towerlab_library(operations towerlab_store towerlab_exchange towerlab_report)

set(CMAKE_AUTOMOC ON)
# moc reads only headers, so it need not wait for the libraries above.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
towerlab_library(ui/widgets towerlab_platform towerlab_report Qt6::Widgets)
towerlab_resources(towerlab_ui_widgets icons resources/icons *.png)
towerlab_library(ui/testing towerlab_ui_widgets towerlab_operations)
if(WIN32)
  target_link_libraries(towerlab_ui_testing PRIVATE ole32 sapi ws2_32)
elseif(APPLE)
  target_link_libraries(towerlab_ui_testing PRIVATE Qt6::TextToSpeech "-framework IOKit" "-framework CoreFoundation")
else()
  target_link_libraries(towerlab_ui_testing PRIVATE Qt6::TextToSpeech Qt6::DBus X11::X11 X11::Xss)
endif()
# Boost.Asio brings the system's headers with it.
set_source_files_properties(ui/testing/markers/serial_port.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
towerlab_translations(towerlab_ui_testing translations)
# Pages change most often, and a change compiles its whole batch.
towerlab_library(ui/desk BATCH 12 towerlab_ui_testing Qt6::PrintSupport)
towerlab_translations(towerlab_ui_desk translations/desk)
towerlab_resources(towerlab_ui_desk manual docs clinicians/*.md researchers/*.md reference/*.md README.md *.png)
set(CMAKE_AUTOMOC OFF)
add_executable(towerlab ui/desk/main.cpp)
target_link_libraries(towerlab towerlab_ui_desk)

towerlab_library(cli towerlab_operations found::cli11)
add_executable(towerlab-cli cli/main.cpp)
target_link_libraries(towerlab-cli towerlab_cli)

# These only ask operations and show the answers, and compile a third faster this way.
foreach(library towerlab_ui_desk towerlab_cli)
  target_compile_options(${library} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endforeach()
