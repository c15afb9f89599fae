"""Long work, as jobs. The database holds each job; Redis, if there is one, only hurries it on."""
