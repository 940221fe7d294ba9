// Linked into every C++ solution: a generous stack, no core file, and a note when memory runs out.
#include <new>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/resource.h>
#endif

// Harnesses exchange files with gridjudge in the run's own folder, the parent of the working directory.
static void out_of_memory() {
    if (FILE* report = fopen("../crash", "w")) {
        fputs("memory\nstd::bad_alloc\n\n", report);
        fclose(report);
    }
    _Exit(1);
}

#ifdef _WIN32  // declared here, since windows.h would double the time of a build
extern "C" {
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
__declspec(dllimport) void* __stdcall AddVectoredExceptionHandler(unsigned long, long(__stdcall*)(unsigned long**));
__declspec(dllimport) int __stdcall TerminateProcess(void*, unsigned);
}

// With no stack left for the usual handlers, the process could end as if all were well.
static long __stdcall end_a_stack_overflow(unsigned long** exception) {
    if (**exception == 0xC00000FD) TerminateProcess(reinterpret_cast<void*>(-1), 0xC00000FD);
    return 0;
}
#endif

#ifdef __GNUC__
__attribute__((constructor))
#endif
static void prepare() {
    std::set_new_handler(out_of_memory);
#ifdef _WIN32
    SetErrorMode(3);  // a crash opens no dialog, which would pass for a hang
    AddVectoredExceptionHandler(1, end_a_stack_overflow);
#endif
#ifdef __linux__  // elsewhere the linker sets the stack's size
    const rlim_t wanted = 256 << 20;
    rlimit stack, core = {0, 0};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < wanted ? stack.rlim_max : wanted;
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_CORE, &core);
#endif
}

#ifndef __GNUC__
static const bool is_prepared = (prepare(), true);
#endif

// For open_files.hpp. Whatever it reads is the input, but for a file of its own making, and its answer stays in the run.
extern "C" const char* gridjudge_file(const char* name, int writes) {
    if (!name || (!strncmp(name, "/dev/", 5) && strcmp(name, "/dev/stdin"))) return name;
    const bool is_local = !strpbrk(name, "/\\:");
    const char* last = name + strlen(name);
    while (last > name && !strchr("/\\:", last[-1])) last--;
    const bool is_an_answer = strstr(last, "out") || strstr(last, "Out") || strstr(last, "ans") || strstr(last, "result");
    if (writes) return is_local || !is_an_answer ? name : "output.txt";
    if (FILE* own = is_local && strcmp(name, "input.txt") ? fopen(name, "r") : 0) return fclose(own), name;
    if (FILE* note = strcmp(name, "/dev/stdin") ? fopen("../opened", "w") : 0) fputs(name, note), fclose(note);
    return "input.txt";
}

// For call_function.hpp, which includes nothing.
namespace gridjudge_call {

static FILE* result() {
    static FILE* file = fopen("../result", "w");
    return file;
}

int take() { return getchar(); }

int peek() {
    int next;
    do next = getchar();
    while (next == ' ' || next == ',' || next == '\n');
    return ungetc(next, stdin);
}

long long take_number() {
    long long number = 0;
    peek();
    if (scanf("%lld", &number) != 1) take();
    return number;
}

void put(char letter) { fputc(letter, result()); }

void put_number(long long whole, double exact) {
    if (static_cast<double>(whole) == exact) fprintf(result(), "%lld", whole);
    else fprintf(result(), "%f", exact);
}

void finish() { fclose(result()); }

}  // namespace gridjudge_call
