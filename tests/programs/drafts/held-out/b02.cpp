#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=10;
struct Node{
    int x,y;
}st,ed;
char G[maxn][maxn];
int n,m,k;
int dir[4][2]={{1,0},{-1,0},{0,1},{-1,0}};
bool dfs(Node u,int d){
    int h=abs(u.x-ed.x)+abs(u.y-ed.y);
    if(h==0)
        return d==k;
    if(d+h>k||(k-d-h)&1)
        return false;
    G[u.x][u.y]='X';
    for(int i=0;i<4;i++){
        Node v;
        v.x=u.x+dir[i][0];
        v.y=u.y+dir[i][1];
        if(v.x<1||v.x>n||v.y<1||v.y>m||G[v.x][v.y]=='X')
            continue;
        if(dfs(v,d+1))
            return true;
    }
    G[u.x][u.y]='.';
    return false;
}
int main(){
    while(scanf("%d%d%d",&n,&m,&k)==3&&n){
        int cnt=0;
        for(int i=1;i<=n;i++){
            scanf("%s",G[i]+1);
            for(int j=1;j<=m;j++){
                if(G[i][j]!='X')
                    cnt++;
                if(G[i][j]=='S'){
                    st.x=i;
                    st.y=j;
                }
                if(G[i][j]=='D'){
                    ed.x=i;
                    ed.y=j;
                }
            }
        }
        if(cnt>k&&dfs(st,0))
            puts("YES");
        else
            puts("NO");
    }
    return 0;
}
