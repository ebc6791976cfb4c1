# One libFuzzer program for all parsers. It builds only the sources that they need, not the whole engine.

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "libFuzzer needs Clang. Use scripts/fuzz, or the preset named fuzz.")
endif()

set(engine
    base/error base/json_field base/json_file base/message base/output_file base/progress base/stand_in
    base/thread_locale base/user_folder
    backend/backend_files backend/backend_json backend/format_parser backend/operators backend/pattern_parser
    bundle/recipe bundle/recipe_comments bundle/recipe_parts
    data/class_names data/data_folder data/data_folder_companions data/exif data/json_table data/label_file
    data/label_table data/npy_header data/npz_archive data/picture_file data/picture_forms data/printed_names
    data/sample_finder data/stored_array data/table data/table_titles data/text_file data/text_table data/word_piece
    model/costs model/data_type model/existing_quantization model/external_data model/file_check model/graph
    model/graph_edit model/graph_index model/infer_by_likeness model/infer_by_schema model/mapped_file model/model
    model/model_load model/model_save model/proto_read model/proto_read_tensor model/proto_write
    model/shape_arithmetic model/shapes model/tensor model/tensor_conversion model/value_facts)
list(TRANSFORM engine REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")

add_executable(quantlens_fuzz parsers.cpp ${engine})
target_link_libraries(quantlens_fuzz PRIVATE
    quantlens_options Qt6::Core Qt6::Gui ONNX::onnx protobuf::libprotobuf PkgConfig::libzip)
target_precompile_headers(quantlens_fuzz PRIVATE ${QUANTLENS_COMMON_HEADERS})
target_compile_options(quantlens_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(quantlens_fuzz PRIVATE -fsanitize=fuzzer)
