# Build from the repository's root: docker build -f infra/Dockerfile -t eddy .

# Both stages share a base, because the native modules are chosen for its C library.
FROM node:26-slim AS base
WORKDIR /app

FROM base AS build
COPY . .
RUN npm run setup
# The bundle holds everything but the root package's dependencies. A fresh install leaves only those.
RUN rm -rf node_modules packages/*/node_modules services/*/node_modules \
  && npm run pnpm -- install --frozen-lockfile --prod --filter eddy-recommender

FROM base
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
USER node
EXPOSE 7070 7071 7072
ENTRYPOINT ["node", "/app/dist/eddy.js"]
CMD ["--help"]
