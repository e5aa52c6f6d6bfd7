"""The API described for machines: OpenAPI for REST, and AsyncAPI for the sockets."""
