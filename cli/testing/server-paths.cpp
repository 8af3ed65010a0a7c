// Loads a folder of a server's tiles into native Detour, and searches it within a server's limits.
//
//   server-paths MMAP HEADER_BYTES FLAGS SLOPE_COST TILE...
//
// Each line of input is a start and a goal in Detour's frame.
// Each line of output is a status, a count of polygons, and the length of the line through them as seen from above.
#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

static_assert(sizeof(dtPolyRef) == 8 && DT_SALT_BITS == 12 && DT_TILE_BITS == 21 && DT_POLY_BITS == 31);

namespace {

constexpr int kMostPolygons = 74;
constexpr int kSearchNodes = 1024;
constexpr int kMostCorners = 256;

struct TileHeader {
  std::uint32_t magic, detourVersion, generatorVersion, bytes;
};

struct SlopeFilter : dtQueryFilter {
  float costPerDegree = 0;

  float getCost(const float* from, const float* to, dtPolyRef, const dtMeshTile*, const dtPoly*, dtPolyRef,
                const dtMeshTile*, const dtPoly*, dtPolyRef, const dtMeshTile*, const dtPoly*) const override {
    const float degrees = std::atan2(std::abs(to[1] - from[1]), dtVdist2D(from, to)) * 180 / M_PI;
    return dtVdist(from, to) * (1 + costPerDegree * degrees);
  }
};

void require(bool holds, const char* otherwise) {
  if (holds) return;
  std::cerr << otherwise << '\n';
  std::exit(1);
}

std::string contentsOf(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void addTile(dtNavMesh& mesh, const std::string& file, std::size_t headerBytes) {
  TileHeader header;
  std::memcpy(&header, file.data(), sizeof header);
  require(header.magic == 0x4d4d4150 && header.detourVersion == DT_NAVMESH_VERSION, "This is no tile.");
  require(headerBytes + header.bytes == file.size(), "A tile is not as long as its header says.");
  auto* data = static_cast<unsigned char*>(dtAlloc(header.bytes, DT_ALLOC_PERM));
  std::memcpy(data, file.data() + headerBytes, header.bytes);
  require(dtStatusSucceed(mesh.addTile(data, header.bytes, DT_TILE_FREE_DATA, 0, nullptr)), "Detour refused a tile.");
}

dtPolyRef locate(const dtNavMeshQuery& query, const dtQueryFilter& filter, float* point) {
  for (const float height : {5.0f, 50.0f}) {
    const float extents[3] = {3, height, 3};
    dtPolyRef polygon = 0;
    float nearest[3];
    query.findNearestPoly(point, extents, &filter, &polygon, nearest);
    if (!polygon) continue;
    dtVcopy(point, nearest);
    return polygon;
  }
  return 0;
}

void printPath(const dtNavMeshQuery& query, const dtQueryFilter& filter, float* from, float* to) {
  const dtPolyRef first = locate(query, filter, from), last = locate(query, filter, to);
  if (!first || !last) {
    std::cout << "off-mesh 0 0\n";
    return;
  }
  dtPolyRef corridor[kMostPolygons];
  int polygons = 0, count = 0;
  query.findPath(first, last, from, to, &filter, corridor, &polygons, kMostPolygons);
  float corners[3 * kMostCorners];
  query.findStraightPath(from, to, corridor, polygons, corners, nullptr, nullptr, &count, kMostCorners);
  double yards = 0;
  for (int corner = 1; corner < count; ++corner) yards += dtVdist2D(&corners[3 * corner - 3], &corners[3 * corner]);
  std::cout << (corridor[polygons - 1] == last ? "complete " : "partial ") << polygons << ' ' << yards << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  require(argc > 5, "Usage: server-paths MMAP HEADER_BYTES FLAGS SLOPE_COST TILE...");
  const std::string mmap = contentsOf(argv[1]);
  dtNavMeshParams params;
  // TrinityCore's master branch puts a magic and a version first.
  std::memcpy(&params, mmap.data() + (mmap.size() > sizeof params ? 8 : 0), sizeof params);
  dtNavMesh mesh;
  require(dtStatusSucceed(mesh.init(&params)), "Detour refused the .mmap.");
  for (int file = 5; file < argc; ++file) addTile(mesh, contentsOf(argv[file]), std::atoi(argv[2]));

  dtNavMeshQuery query;
  require(dtStatusSucceed(query.init(&mesh, kSearchNodes)), "Detour refused the query.");
  SlopeFilter filter;
  filter.setIncludeFlags(std::atoi(argv[3]));
  filter.costPerDegree = std::atof(argv[4]);
  float from[3], to[3];
  while (std::cin >> from[0] >> from[1] >> from[2] >> to[0] >> to[1] >> to[2]) printPath(query, filter, from, to);
}
