#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define CLR(a,v) memset(a,v,sizeof(a))
#define fi first
#define se second
using namespace std;
typedef long long ll;
typedef pair<int,int> pii;
const int INF=0x3f3f3f3f;
int n,m,K;
bool can[12][12];
char buf[20];
pii st,ed;
int fx[5]={0,1,0,-1,0};
bool dfs(int x,int y,int rest){
    int d=abs(x-ed.fi)+abs(y-ed.se);
    if(!d) return !rest;
    if(d>rest||((d^rest)&1)) return 0;
    can[x][y]=0;
    rep(i,0,3) if(can[x+fx[i]][y+fx[i+1]]&&dfs(x+fx[i],y+fx[i+1],rest-1)) return 1;
    can[x][y]=1;
    return 0;
}
int main(){
    freopen("in.txt","r",stdin);
    while(~scanf("%d%d%d",&n,&m,&K)&&(n|m|K)){
        CLR(can,0);
        int tot=0;
        rep(i,1,n){
            scanf("%s",buf+1);
            rep(j,1,m){
                tot+=(can[i][j]=buf[j]!='X');
                if(buf[j]=='S') st=pii(i,j);
                if(buf[j]=='D') ed=pii(i,j);
            }
        }
        puts(tot>K&&dfs(st.fi,st.se,K)?"YES":"NO");
    }
    return 0;
}
