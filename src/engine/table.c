#include "engine/table.h"

#include <string.h>
#include <sys/mman.h>

#include "base/alloc.h"

void table_init(Table *table, size_t bytes)
{
    size_t count = MAX(bytes / sizeof(Bucket), 1);
    bytes = count * sizeof(Bucket);

    // Unlike the heap, a mapping is aligned and already zero, and costs nothing until it is used.
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *table = (Table){allocated(memory == MAP_FAILED ? NULL : memory), count, .epoch = 1};

    // With small pages nearly every probe misses the TLB. A refusal only costs speed.
    madvise(memory, bytes, MADV_HUGEPAGE);
}

void table_finish(Table *table)
{
    munmap(table->buckets, table->count * sizeof(Bucket));
}

void table_release(Table *table)
{
    madvise(table->buckets, table->count * sizeof(Bucket), MADV_DONTNEED);
    table_forget(table);
}

void table_forget(Table *table)
{
    if (++table->epoch == 0) {
        memset(table->buckets, 0, table->count * sizeof(Bucket));
        table->epoch = 1;
    }
}
