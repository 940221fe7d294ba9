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
