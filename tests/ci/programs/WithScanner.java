// 5214 with Scanner and ArrayList, which make much garbage.
import java.util.*;

public class Main {
    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        int goal = input.nextInt(), size = input.nextInt(), tubes = input.nextInt();
        List<List<Integer>> edges = new ArrayList<>();
        for (int node = 0; node <= goal + tubes; node++) edges.add(new ArrayList<>());
        for (int tube = goal + 1; tube <= goal + tubes; tube++)
            for (int stop = 0; stop < size; stop++) {
                int station = input.nextInt();
                edges.get(tube).add(station);
                edges.get(station).add(tube);
            }
        int[] nodes = new int[edges.size()];
        nodes[1] = 1;
        Queue<Integer> queue = new ArrayDeque<>(Arrays.asList(1));
        while (!queue.isEmpty()) {
            int node = queue.poll();
            for (int next : edges.get(node))
                if (nodes[next] == 0) {
                    nodes[next] = nodes[node] + 1;
                    queue.add(next);
                }
        }
        System.out.println(nodes[goal] == 0 ? -1 : nodes[goal] / 2 + 1);
    }
}
