"""The running process: the HTTP gate, uvicorn, embedded workers and the heartbeat."""
