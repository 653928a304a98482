add_executable(engine_module bindings.cpp browser_home.cpp browser_host.cpp)
set_target_properties(engine_module PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
target_link_libraries(engine_module PRIVATE games pocket embind)
# -O1 links without Binaryen's optimiser, which conda-forge has only in a version too old for its Emscripten.
target_link_options(engine_module PRIVATE -O1 -Wl,--strip-all -Wno-version-check
  -sEXPORT_NAME=createEngine -sENVIRONMENT=worker,node -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,print,printErr
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS)
