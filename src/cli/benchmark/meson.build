benchmark_sources = files('benchmark.c')
