# It needs the runtime's headers, and links to nothing.
add_library(example_ops MODULE soft_clip.cpp)
target_include_directories(example_ops SYSTEM PRIVATE "${ONNXRUNTIME_API_DIR}")
target_link_libraries(example_ops PRIVATE quantlens_options)
set_target_properties(example_ops PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
