// Loads an exported navmesh into native Detour, as a game would, and finds paths on it.
//
//   detour-paths NAVMESH UNITS_PER_YARD
//
// Each line of input is a start and a goal in Detour's frame.
// Each line of output is a status, a length in yards, and that length as seen from above.
#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <vector>

namespace {

constexpr int kMostPolygons = 16384;
constexpr int kSearchNodes = 65535;

struct FileHeader {
  int magic, version, tileCount;
  dtNavMeshParams params;
};

struct TileHeader {
  dtTileRef ref;
  int bytes;
};

void require(bool holds, const char* otherwise) {
  if (holds) return;
  std::cerr << otherwise << '\n';
  std::exit(1);
}

void read(std::istream& file, void* into, std::size_t bytes) {
  require(file.read(static_cast<char*>(into), bytes).good(), "The file is cut short.");
}

void load(const char* path, dtNavMesh& mesh) {
  std::ifstream file(path, std::ios::binary);
  FileHeader header;
  read(file, &header, sizeof header);
  require(header.magic == ('M' << 24 | 'S' << 16 | 'E' << 8 | 'T') && header.version == 1, "This is no navmesh.");
  require(dtStatusSucceed(mesh.init(&header.params)), "Detour refused the header.");
  for (int index = 0; index < header.tileCount; ++index) {
    TileHeader tile;
    read(file, &tile, sizeof tile);
    auto* data = static_cast<unsigned char*>(dtAlloc(tile.bytes, DT_ALLOC_PERM));
    read(file, data, tile.bytes);
    require(dtStatusSucceed(mesh.addTile(data, tile.bytes, DT_TILE_FREE_DATA, tile.ref, nullptr)), "Detour refused a tile.");
  }
}

void printPath(dtNavMeshQuery& query, const float* from, const float* to, float unitsPerYard) {
  const dtQueryFilter filter;
  const float reach[3] = {2 * unitsPerYard, 4 * unitsPerYard, 2 * unitsPerYard};
  dtPolyRef first = 0, last = 0;
  float start[3], end[3];
  query.findNearestPoly(from, reach, &filter, &first, start);
  query.findNearestPoly(to, reach, &filter, &last, end);
  if (!first || !last) {
    std::cout << "off-mesh 0 0\n";
    return;
  }

  std::vector<dtPolyRef> corridor(kMostPolygons);
  int polygons = 0;
  query.findPath(first, last, start, end, &filter, corridor.data(), &polygons, kMostPolygons);
  const bool complete = corridor[polygons - 1] == last;
  float reached[3];
  query.closestPointOnPoly(corridor[polygons - 1], end, reached, nullptr);

  std::vector<float> corners(3 * kMostPolygons);
  int count = 0;
  query.findStraightPath(start, reached, corridor.data(), polygons, corners.data(), nullptr, nullptr, &count, kMostPolygons);
  double length = 0, groundLength = 0;
  for (int corner = 1; corner < count; ++corner) {
    length += dtVdist(&corners[3 * corner - 3], &corners[3 * corner]);
    groundLength += dtVdist2D(&corners[3 * corner - 3], &corners[3 * corner]);
  }
  std::cout << (complete ? "complete " : "partial ") << length / unitsPerYard << ' ' << groundLength / unitsPerYard << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  require(argc == 3, "Usage: detour-paths NAVMESH UNITS_PER_YARD");
  dtNavMesh mesh;
  load(argv[1], mesh);
  dtNavMeshQuery query;
  require(dtStatusSucceed(query.init(&mesh, kSearchNodes)), "Detour refused the query.");
  float from[3], to[3];
  while (std::cin >> from[0] >> from[1] >> from[2] >> to[0] >> to[1] >> to[2]) printPath(query, from, to, std::atof(argv[2]));
}
