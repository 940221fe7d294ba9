// Put before a solution that opens files. Its calls are renamed to these, which hand it the run's own files.
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
const char* gridjudge_file(const char* name, int writes);

static FILE* gridjudge_fopen(const char* name, const char* mode) { return fopen(gridjudge_file(name, *mode != 'r'), mode); }
static FILE* gridjudge_freopen(const char* name, const char* mode, FILE* stream) {
    return freopen(gridjudge_file(name, *mode != 'r'), mode, stream);
}
static int gridjudge_fopen_s(FILE** file, const char* name, const char* mode) { return !(*file = gridjudge_fopen(name, mode)); }
static int gridjudge_freopen_s(FILE** file, const char* name, const char* mode, FILE* stream) {
    return !(*file = gridjudge_freopen(name, mode, stream));
}

#ifdef GRIDJUDGE_STREAMS
#include <fstream>

template <class Stream, bool Reads, bool Writes> struct gridjudge_stream : Stream {
    typedef std::ios::openmode Mode;
    static Mode usual() { return (Reads ? std::ios::in : Mode()) | (Writes ? std::ios::out : Mode()); }
    gridjudge_stream() {}
    explicit gridjudge_stream(const std::string& name, Mode mode = usual()) { open(name, mode); }
    void open(const std::string& name, Mode mode = usual()) {
        Stream::open(gridjudge_file(name.c_str(), Writes && !(Reads && (mode & std::ios::in))), mode);
    }
};
typedef gridjudge_stream<std::ifstream, true, false> gridjudge_ifstream;
typedef gridjudge_stream<std::ofstream, false, true> gridjudge_ofstream;
typedef gridjudge_stream<std::fstream, true, true> gridjudge_fstream;
#endif
