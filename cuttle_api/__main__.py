from cuttle_api.cli import main

main()
