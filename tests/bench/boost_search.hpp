#pragma once

#include "engine/maze/maze.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace clew::bench {

/// Boost.Graph's breadth-first search on a compressed graph. Only run() is timed: not building the graph,
/// not allocating the tables, and not tracing the path.
class BoostSearch {
public:
    explicit BoostSearch(const Maze& maze)
        : graph_(graphOf(maze)), start_(vertexOf(maze, maze.start())), finish_(vertexOf(maze, maze.finish())),
          cameFrom_(num_vertices(graph_)), colours_(num_vertices(graph_)) {}

    /// False if there is no path.
    bool run() {
        const auto visitor = boost::make_bfs_visitor(
            std::pair{boost::record_predecessors(cameFrom_.data(), boost::on_tree_edge()), StopAt{finish_}});
        try {
            boost::breadth_first_search(graph_, start_, boost::visitor(visitor).color_map(colours_.data()));
        } catch (const ReachedFinish&) {
            return true;
        }
        return false;
    }

    std::size_t moves() const {
        std::size_t moves = 0;
        for (Vertex vertex = finish_; vertex != start_; vertex = cameFrom_[vertex]) ++moves;
        return moves;
    }

private:
    // 32-bit numbers and a byte of colour, so that the peer has no more memory to go through than it must.
    using Vertex = std::uint32_t;
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                     boost::no_property, Vertex, Vertex>;

    /// A throw is Boost's way to stop a search.
    struct ReachedFinish {};

    struct StopAt {
        using event_filter = boost::on_examine_vertex; // NOLINT(readability-identifier-naming): Boost's name

        Vertex finish;

        void operator()(Vertex vertex, const Graph& /*graph*/) const {
            if (vertex == finish) throw ReachedFinish{};
        }
    };

    static Vertex vertexOf(const Maze& maze, Square square) {
        return static_cast<Vertex>(square.row * maze.size().columns + square.column);
    }

    static Graph graphOf(const Maze& maze) {
        std::vector<std::pair<Vertex, Vertex>> edges;
        for (const Square square : everySquare(maze.size())) {
            for (const Direction side : directions) {
                if (maze.isOpen(square, side))
                    edges.emplace_back(vertexOf(maze, square), vertexOf(maze, next(square, side)));
            }
        }
        return {boost::edges_are_sorted, edges.begin(), edges.end(),
                static_cast<Vertex>(maze.size().squares())};
    }

    Graph graph_;
    Vertex start_;
    Vertex finish_;
    std::vector<Vertex> cameFrom_;
    std::vector<std::uint8_t> colours_;
};

} // namespace clew::bench
