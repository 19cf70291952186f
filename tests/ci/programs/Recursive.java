// 12851, with a call for each second.
import java.util.*;

public class Main {
    static boolean[] seen = new boolean[100001];

    static void search(Map<Integer, Integer> ways, int goal, int seconds) {
        if (ways.containsKey(goal)) {
            System.out.println(seconds);
            System.out.println(ways.get(goal));
            return;
        }
        Map<Integer, Integer> next = new HashMap<>();
        for (int at : ways.keySet()) seen[at] = true;
        for (int at : ways.keySet())
            for (int to : new int[] {at - 1, at + 1, at * 2})
                if (to >= 0 && to <= 100000 && !seen[to]) next.put(to, next.getOrDefault(to, 0) + ways.get(at));
        search(next, goal, seconds + 1);
    }

    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        search(Collections.singletonMap(input.nextInt(), 1), input.nextInt(), 0);
    }
}
