// Linked into every C++ solution: a generous stack, no core file, and a note when memory runs out.
#include <new>
#include <stdio.h>
#include <stdlib.h>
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

__attribute__((constructor)) static void prepare() {
    std::set_new_handler(out_of_memory);
#ifdef __linux__  // elsewhere the linker sets the stack's size
    const rlim_t wanted = 256 << 20;
    rlimit stack, core = {0, 0};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max < wanted ? stack.rlim_max : wanted;
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_CORE, &core);
#endif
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
