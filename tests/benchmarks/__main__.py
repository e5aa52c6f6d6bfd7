from tests.benchmarks import engine

engine.main()
